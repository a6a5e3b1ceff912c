import java.util.Scanner;

public class Main {
    static int[] map = new int[110];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = sc.nextInt() + sc.nextInt();
        for (int i = 0; i < 110; i++) map[i] = i;
        for (int i = 0; i < total; i++) map[sc.nextInt()] = sc.nextInt();
        int loc = 1;
        int cnt = 0;
        while (true) {
            if (loc >= 100 || cnt > 300) break;
            int pick = 1;
            for (int d = 2; d <= 6; d++) {
                if (map[loc + d] > map[loc + pick]) pick = d;
            }
            loc = map[loc + pick];
            cnt++;
        }
        System.out.println(cnt);
    }
}
